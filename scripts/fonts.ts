import { copyFileSync, existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Plugin } from 'vite'
import { FACE_FILES } from '../src-main/print/type/faces.ts'

const PACKAGES = 'node_modules/@expo-google-fonts'
const FOLDER = 'out/fonts'

/** Alegreya SC is covered by Alegreya's. */
const LICENCES = ['alegreya', 'alegreya-sans', 'noto-sans', 'noto-sans-sc'].map(
  (family) => [`${family}-licence.txt`, `${family}/LICENSE_FONT`] as const,
)

/** Copies the few faces that PDFs embed out of their packages, which are far too large to ship. */
export function printFonts(): Plugin {
  return {
    name: 'print-fonts',
    buildStart() {
      mkdirSync(FOLDER, { recursive: true })
      const faces = Object.values(FACE_FILES).map((file) => [basename(file), file] as const)
      for (const [name, file] of [...faces, ...LICENCES]) {
        const [from, to] = [join(PACKAGES, file), join(FOLDER, name)]
        if (!existsSync(to) || statSync(to).size !== statSync(from).size) copyFileSync(from, to)
      }
    },
  }
}
