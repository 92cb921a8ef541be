import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { printFonts } from './scripts/fonts.ts'

export default defineConfig({
  resolve: { alias: { '@shared': resolve('src-shared'), '@main': resolve('src-main') } },
  plugins: [printFonts()],
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/support/seed.ts', 'tests/unit/support/own-backups.ts'],
    testTimeout: 60_000,
  },
})
