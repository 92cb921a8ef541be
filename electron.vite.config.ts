import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { printFonts } from './scripts/fonts.ts'

const alias = { '@shared': resolve('src-shared') }

export default defineConfig({
  main: {
    // fflate's build for Node declares its own `require`, which clashes with the one that electron-vite adds.
    resolve: { alias: { ...alias, fflate: resolve('node_modules/fflate/esm/browser.js') } },
    plugins: [printFonts()],
    build: {
      // The command line runs this build on plain Node.
      target: 'node20',
      minify: true,
      rolldownOptions: {
        input: { app: 'src-main/app/main.ts', cli: 'src-main/cli/main.ts' },
        // One flat folder, so that any module finds the rest of the build by the same relative path.
        output: {
          chunkFileNames: '[name]-[hash].js',
          // Each file costs about a millisecond to find and link, so all that reads a campaign is one.
          codeSplitting: { groups: [{ name: 'reading', test: /files[\\/]load\.ts/ }] },
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { lib: { entry: 'src-main/app/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias: { ...alias, '@template-runtime': resolve('src-renderer/template-runtime.ts') } },
    plugins: [vue({ template: { compilerOptions: { runtimeModuleName: '@template-runtime' } } })],
    build: {
      // pdf.js is large, but is read from disk, and only by the Print screen.
      chunkSizeWarningLimit: 2500,
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: resolve('src-renderer/index.html'),
        // Every file is a trip to the main process, so all that the first screen needs is one.
        output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } },
      },
    },
  },
})
