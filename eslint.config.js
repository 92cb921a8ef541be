import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Only the main process uses Node.' }
const ELECTRON = { regex: '^electron(/|$)', message: 'Only src-main/app uses Electron.' }
const VUE = { regex: '^(vue|vue-router|pinia|dexie|reka-ui)(/|$)', message: 'Only the window uses Vue and its stores.' }
const from = (folder) => ({
  group: [`**/${folder}/**`],
  message: 'Imports point one way: both processes use src-shared, and never each other.',
})
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })

export default ts.config(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { varsIgnorePattern: '^_', argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src-*/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src-shared/**'],
    rules: {
      ...forbid(NODE, ELECTRON, VUE, from('src-main'), from('src-renderer')),
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'setTimeout',
        'setInterval',
        'crypto',
        'process',
        'Buffer',
        'window',
        'document',
        'fetch',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll through the table.' }],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^evaluate/]:matches([object.name=electron], [object.property.name=electron])',
          message: 'Use inMain, which cannot lose its answer.',
        },
      ],
    },
  },
  { files: ['src-main/**'], rules: forbid(ELECTRON, VUE, from('src-renderer'), from('app')) },
  {
    files: ['src-main/app/**'],
    rules: {
      ...forbid(VUE, from('src-renderer')),
      'no-restricted-properties': ['error', { property: 'openExternal', message: 'No address is ever opened.' }],
    },
  },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      ...forbid(NODE, ELECTRON, from('src-main')),
      // Users' text stays text.
      'vue/no-v-html': 'error',
      // TypeScript already says which props are optional.
      'vue/require-default-prop': 'off',
    },
  },
)
