import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { parseCampaign } from '@main/files/parse'
import { playersView } from '@shared/papers/players/view'
import { playersOutputs, withSecretsChanged } from '../support/secrets'

describe.each(['evening', 'random-1', 'random-4'])('the format 1 campaign %s', (name) => {
  const { file, shown } = JSON.parse(gunzipSync(readFileSync(`tests/fixtures/format-1/${name}.json.gz`)).toString())
  const opened = () => parseCampaign(file, name).campaign
  const ships = (revealed) => shown.ships.filter((ship) => ship.revealed === revealed)
  const idsOf = (some, kind) => new Set<string>(some.flatMap((ship) => ship[kind].map(({ id }) => id)))

  test('has the same ships known, with their owners and people, and the others secret', () => {
    const { state } = playersView(opened(), {})
    for (const { id, revealed } of shown.ships) expect(id in state.ships, id).toBe(revealed)
    for (const kind of ['owners', 'people']) {
      const known = idsOf(ships(true), kind)
      for (const id of idsOf(shown.ships, kind)) expect(id in state[kind], id).toBe(known.has(id))
    }
    expect(state.notes).toEqual({})
  })

  test('gives the players nothing that depends on a secret', () => {
    const campaign = opened()
    expect(playersOutputs(withSecretsChanged(campaign))).toEqual(playersOutputs(campaign))
  })
})
