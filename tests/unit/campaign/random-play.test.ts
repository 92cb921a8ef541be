import { randomInt } from 'node:crypto'
import { expect, test } from 'vitest'
import { CHECKS } from '../support/random-play/checks'
import { playRandomly, TYPES } from '../support/random-play/play'
import { startingCampaign } from '../support/random-play/start'

/** `npm run soak` sets GAMES, to play that many long games with fresh seeds. SEED plays one of them again. */
const { GAMES, SEED } = process.env
const LONG_SEEDS = SEED ? [Number(SEED)] : Array.from({ length: Number(GAMES ?? 0) }, () => randomInt(2 ** 31))

const COMMANDS_IN_A_GAME = 45
const MOST_GAMES = 14
const timeout = 1_800_000

const check = (step) => CHECKS.forEach((one) => one(step))

test('random play uses every command, and every check holds after each', { timeout }, () => {
  const unused = new Set(TYPES)
  for (let seed = 1; seed <= MOST_GAMES && unused.size > 0; seed++) {
    // Every so many, so that one game mixes commands of all subjects.
    const stride = Math.ceil(unused.size / COMMANDS_IN_A_GAME)
    const types = [...unused].filter((_type, place) => place % stride === 0)
    playRandomly(startingCampaign(seed), seed, types, (step) => {
      unused.delete(step.command.type)
      check(step)
    })
  }
  // A command that is never accepted needs a recipe, in support/random-play/recipes.ts.
  expect([...unused]).toEqual([])
})

for (const seed of LONG_SEEDS)
  test(`every check holds through a long game with seed ${seed}`, { timeout }, () =>
    playRandomly(startingCampaign(seed), seed, [...TYPES, ...TYPES], check),
  )
