/** The font files that a PDF can embed, as found under `@expo-google-fonts`. The build copies them to `out/fonts`. */
export const FACE_FILES = {
  smallCaps: 'alegreya-sc/AlegreyaSC_700Bold.ttf',
  book: 'alegreya/400Regular/Alegreya_400Regular.ttf',
  bookItalic: 'alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf',
  sans: 'alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf',
  sansBold: 'alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf',
  sansBoldItalic: 'alegreya-sans/700Bold_Italic/AlegreyaSans_700Bold_Italic.ttf',
  noto: 'noto-sans/400Regular/NotoSans_400Regular.ttf',
  notoBold: 'noto-sans/700Bold/NotoSans_700Bold.ttf',
  notoHan: 'noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
  notoKorean: 'noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf',
  notoArabic: 'noto-sans-arabic/400Regular/NotoSansArabic_400Regular.ttf',
  notoArabicBold: 'noto-sans-arabic/700Bold/NotoSansArabic_700Bold.ttf',
  notoHebrew: 'noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf',
  notoHebrewBold: 'noto-sans-hebrew/700Bold/NotoSansHebrew_700Bold.ttf',
} as const
export type FaceName = keyof typeof FACE_FILES

/** Each character is set in the first face of its font that has it. */
export const FONTS = {
  title: ['smallCaps', 'notoBold', 'notoHan'],
  book: ['book', 'noto', 'notoHan'],
  italic: ['bookItalic', 'noto', 'notoHan'],
  body: ['sans', 'noto', 'notoHan'],
  bold: ['sansBold', 'notoBold', 'notoHan'],
  boldItalic: ['sansBoldItalic', 'notoBold', 'notoHan'],
} as const satisfies Record<string, FaceName[]>
export type FontName = keyof typeof FONTS

/** These are looked in only for their own script, so that no other text has to open them. */
export const SCRIPT_FACES: { script: RegExp; regular: FaceName; bold: FaceName }[] = [
  { script: /\p{sc=Hangul}/u, regular: 'notoKorean', bold: 'notoKorean' },
  { script: /[\p{sc=Arabic}،؛؟ـ]/u, regular: 'notoArabic', bold: 'notoArabicBold' },
  { script: /\p{sc=Hebrew}/u, regular: 'notoHebrew', bold: 'notoHebrewBold' },
]
