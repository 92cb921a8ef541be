import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'
import { FACE_FILES } from '../src-main/print/type/faces.ts'

const PACKAGES = 'node_modules/@expo-google-fonts'
const FOLDER = 'out/fonts'

/** Alegreya SC is covered by Alegreya's. */
const LICENCES = [
  'alegreya',
  'alegreya-sans',
  'noto-sans',
  ...['sc', 'kr', 'arabic', 'hebrew'].map((script) => `noto-sans-${script}`),
].map((family) => [`${family}-licence.txt`, `${family}/LICENSE_FONT`] as const)

/** Hints are a third of an Alegreya face, and no printer uses them. */
function readyToEmbed(name: string, file: Buffer): Promise<Buffer> | Buffer {
  return /^Alegreya.*ttf$/.test(name) ? subsetFont(file, '', { keepAllGlyphs: true, noHinting: true }) : file
}

/** Copies the few faces that PDFs embed out of their packages, which are far too large to ship. */
export function printFonts(): Plugin {
  return {
    name: 'print-fonts',
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true })
      const faces = Object.values(FACE_FILES).map((file) => [basename(file), file] as const)
      for (const [name, file] of [...faces, ...LICENCES]) {
        const [from, to] = [join(PACKAGES, file), join(FOLDER, name)]
        const isFresh = existsSync(to) && statSync(to).mtimeMs >= statSync(from).mtimeMs
        if (!isFresh) writeFileSync(to, await readyToEmbed(name, readFileSync(from)))
      }
    },
  }
}
