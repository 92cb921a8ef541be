import { join } from 'node:path'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { printed, squeezed } from '../support/printing'
import { cli } from '../support/run-cli'
import { scratchFolder } from '../support/scratch'
import { bound, hazardTotal, STORM } from './passage'

function plotted() {
  const route = [
    { name: 'Gannet Rock', miles: 100, heading: 'E', note: 'The session is a doppelganger' },
    { name: 'Hidden Cove', miles: 900, heading: 'E', hazard: { name: 'Sirens' } },
  ]
  const gull = bound({ name: 'Into the trap', route }).fair().gull('ship.note', { secret: 'Cursed keel' })
  return gull.gull('voyage.day', { day: 3, event: 'Plague', note: 'Rats first' }).gull('voyage.prepare')
}

test("the GM's sheet has a row for each day, with its secrets, and no players' copy", async () => {
  const { text } = await printed(plotted(), { layout: 'voyage' })
  for (const words of ['doppelganger', 'Hazard: Sirens', 'Plague', 'Rats first', '11 Hammer 1492', 'If she is delayed'])
    expect(squeezed(text)).toContain(squeezed(words))
  await expect(printed(plotted(), { layout: 'voyage', players: true })).rejects.toThrow("no players' copy")
})

test("the ship's log has the days sailed, and no secret or day to come, whichever copy is asked for", async () => {
  const gull = plotted().day({ weather: STORM }, hazardTotal(110))
  const text = squeezed((await printed(gull, { layout: 'ships-log' })).text).toLowerCase()
  for (const told of ['storm', 'isunharmed']) expect(text).toContain(told)
  for (const secret of ['doppelganger', 'sirens', 'hiddencove', 'plague', 'rats', 'trap', 'cursed'])
    expect(text).not.toContain(secret)
})

test("in the ship's log a stock officer goes by the role", async () => {
  const gull = bound().day({ event: 'Fire' }, { check: [20] })
  expect(squeezed((await printed(gull, { layout: 'ships-log' })).text)).toContain(squeezed('The bosun deals with it'))
})

describe('on the command line', () => {
  test('a script plans a voyage, forecasts it against a choice without a change, and sails it', () => {
    const file = join(scratchFolder(), 'Sea.harbor')
    const run = (commands) => cli(['run', file, '-'], JSON.stringify(commands))
    cli(['new', file, '--seed', '1'])
    run([
      { type: 'port.add', name: 'Saltwick' },
      { type: 'ship.add', name: 'Gull', design: 'Airship', stockOfficers: true },
      { type: 'voyage.plan', name: 'Home', ship: 'Gull', to: 'Saltwick', miles: 432, heading: 'NE' },
    ])
    const before = readFileSync(file, 'utf8')
    const slower = JSON.stringify([{ type: 'voyage.edit', voyage: 'Home', mph: 3 }])
    const forecasts = cli(['forecast', file, 'Home', '--voyages', '200', '--with', '-', '--json'], slower)
    expect(JSON.parse(forecasts.stdout).map(({ days }) => days.median)).toEqual([2, 6])
    expect(readFileSync(file, 'utf8')).toBe(before)

    run([{ type: 'voyage.sail', ship: 'Gull', until: 'port', skipChecks: true }])
    const shown = JSON.parse(cli(['show', file, '--json']).stdout)
    expect(shown).toMatchObject({ day: 2, ships: [{ port: 'Saltwick' }], voyages: [{ status: 'arrived' }] })
  })
})
