import { defineConfig } from '@playwright/test'

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 900_000 },
    { name: 'soak', testDir: 'tests/soak', testMatch: '*.soak.ts', timeout: 0 },
    { name: 'install', testDir: 'tests/install', testMatch: '*.spec.ts', timeout: 900_000 },
    { name: 'screenshots', testDir: 'tests/screenshots', testMatch: '*.shots.ts' },
  ],
})
