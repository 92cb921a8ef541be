import { readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { generatorFrom, seededState } from '@shared/basics/dice/generator'
import { throwDice } from '@shared/basics/dice/roll'
import { expect, type App } from '../e2e/app'
import { cli } from '../unit/support/run-cli'

const ASKING = { rolls: false, choices: false }

/**
 * Edits a campaign in the real app, kills it at a random moment, and opens it again. The ledger must then hold every
 * entry that the window had been told of; the one change that was in flight may be there whole, or not at all.
 */
export async function killWhileEditing(app: App, kills: number, seed: number) {
  const generator = generatorFrom(seededState(seed))
  const roll = (sides: number) => throwDice(generator, { pools: [{ count: 1, sides }], bonus: 0 })
  const path = join(app.documents, 'sea.harbor')
  const history = Array(3000).fill({ type: 'ledger.add', to: 'Gull', amount: '1 cp' })
  cli(['new', path])
  cli(['run', path, '-'], JSON.stringify([{ type: 'ship.add', name: 'Gull', design: 'Keelboat' }, ...history]))
  await app.quit()

  const tally = { kills, changes: 0, withJournal: 0, duringRewrite: 0, inFlightKept: 0 }
  let shown: number[] = history.map(() => 1)
  let inFlight = shown
  let next = 2

  async function call(name: string, argument?: unknown, after = shown) {
    inFlight = after
    const result = await app.call(name, argument)
    expect(result).toMatchObject({ ok: true })
    if (after !== shown) tally.changes++
    shown = after
    return result.value
  }

  const earn = (copper = next++) =>
    call('send', { command: { type: 'ledger.add', to: 'Gull', amount: `${copper} cp` }, asking: ASKING }, [
      ...shown,
      copper,
    ])

  async function edit(signedPath: string) {
    for (;;) {
      await earn()
      const move = roll(40)
      if (move <= 4) await call('undo', undefined, shown.slice(0, -1))
      if (move === 5) await call('closeCampaign').then(() => call('reopenCampaign', signedPath))
      if (move === 6) {
        const [then, { id }] = [shown, await call('addRestorePoint', 'Calm')]
        await earn()
        await call('restoreBackup', { id }, then)
        await call('deleteBackup', id)
      }
    }
  }

  for (let round = 0; ; round++) {
    await app.launch(path)
    await expect(app.page).toHaveTitle(/^sea/)
    const { json, signedPath, notices } = (await app.call('currentCampaign')).value
    const found = JSON.parse(json).ledger.map((entry) => entry.amount)
    if (inFlight !== shown && isDeepStrictEqual(found, inFlight)) tally.inFlightKept++
    else expect(found, `after kill ${round}, seed ${seed}`).toEqual(shown)
    expect(notices).toEqual([])
    await expect(app.page.getByRole('status')).toHaveText('')
    shown = inFlight = found
    if (round === kills) return tally

    let isKilled = false
    const killed = async (after: number) => {
      await pause(after)
      isKilled = true
      await app.kill()
    }
    // One round in four falls quiet, so that the kill lands around the rewrite that follows two idle seconds.
    if (roll(4) === 1) await earn().then(() => killed(2000 + roll(500)))
    else await Promise.all([killed(roll(900)), edit(signedPath).catch((error) => isKilled || Promise.reject(error))])
    const left = readdirSync(dirname(path))
    if (left.includes('sea.harbor.journal')) tally.withJournal++
    if (left.some((name) => /\.(next|tmp)$/.test(name))) tally.duringRewrite++
  }
}
