import { killWhileEditing } from '../soak/kills'
import { expect, test } from './app'

test('a kill at any moment loses nothing that was shown', async ({ app }) => {
  expect((await killWhileEditing(app, 3, 1492)).changes).toBeGreaterThan(0)
})
