import { randomInt } from 'node:crypto'
import { test } from '../e2e/app'
import { killWhileEditing } from './kills'

test('the app is killed again and again, and loses nothing that it had shown', async ({ app }) => {
  const seed = Number(process.env.SEED ?? randomInt(2 ** 31))
  console.log({ seed, ...(await killWhileEditing(app, Number(process.env.KILLS ?? 200), seed)) })
})
