import { copyFileSync, existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Plugin } from 'vite'
import { FACE_FILES } from '../src-main/print/type/faces.ts'

const PACKAGES = 'node_modules/@expo-google-fonts'
const FOLDER = 'out/fonts'

/** Alegreya's three families share one licence, as do Noto's. */
const LICENCES = { 'Alegreya-OFL.txt': 'alegreya/LICENSE_FONT', 'Noto-OFL.txt': 'noto-sans/LICENSE_FONT' }

/** Copies the few faces that PDFs embed out of their packages, which are far too large to ship. */
export function printFonts(): Plugin {
  return {
    name: 'print-fonts',
    buildStart() {
      mkdirSync(FOLDER, { recursive: true })
      const faces = Object.values(FACE_FILES).map((file) => [basename(file), file] as const)
      for (const [name, file] of [...faces, ...Object.entries(LICENCES)]) {
        const [from, to] = [join(PACKAGES, file), join(FOLDER, name)]
        if (!existsSync(to) || statSync(to).size !== statSync(from).size) copyFileSync(from, to)
      }
    },
  }
}
