import { expect } from 'vitest'
import { campaignText } from '@main/files/format'
import { parseCampaign } from '@main/files/parse'
import { isSame } from '@shared/basics/same'
import { preview } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import { overview } from '@shared/campaign/overview'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { savedForm } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { chestOf } from '@shared/ships/ledger/accounts'
import { checkCorrections } from '../correction-properties'
import { playersOutputs, withSecretsChanged } from '../secrets'

const things = (state, ...kinds) => kinds.flatMap((kind) => Object.values<{ id; name }>(state[kind]))

/** `toEqual` is slow on a whole campaign, so it is only asked to explain a difference. */
const expectSame = (got, wanted) => isSame(got, wanted) || expect(got).toEqual(wanted)

function canBeShown({ decision, after }) {
  const [{ summary, details }] = decision.change.log
  expect([summary, ...details].join(' ')).not.toMatch(/undefined|NaN|\[object|^$/)
  for (const ship of things(after.state, 'ships')) statBlock(after.state, ship)
  overview(after)
}

function savesAndReopens({ decision, after }) {
  checkChange(decision.state, decision.change)
  const reopened = parseCampaign(campaignText(after), 'The campaign').campaign
  expectSame({ ...savedForm(reopened), pictures: {} }, { ...savedForm(after), pictures: {} })
  for (const [account, balance] of after.balances) expect(reopened.balances.get(account) ?? 0).toBe(balance)
}

function canBeUndone({ before, decision, after }) {
  const undone = { ...after, ledger: [...after.ledger], log: [...after.log], balances: new Map(after.balances) }
  applyChange(undone, JSON.parse(JSON.stringify(decision.undo)))
  expectSame({ ...savedForm(undone), revision: 0 }, { ...savedForm(before), revision: 0 })
}

/** These only move coin among the campaign's own ships and owners. */
const WITHIN =
  /^(payout|levy|chest\.(share|leave)|shares\..*|fight\..*|fleet\.(edit|delete)|person\..*|ship\.(rename|reveal))$/

function keepsEveryCopper({ before, command, after }) {
  const total = ({ balances }) => [...balances.values()].reduce((sum, balance) => sum + balance, 0)
  if (WITHIN.test(command.type)) expect(total(after)).toBe(total(before))
  const reachable = new Set([...things(after.state, 'ships').map(chestOf), ...Object.keys(after.state.owners)])
  expect([...after.balances].filter(([account, balance]) => balance !== 0 && !reachable.has(account))).toEqual([])
}

/** Every sentence that this change stored, with the ids that it recorded. */
function sentencesOf({ before, decision: { change, state } }) {
  const [line] = change.log
  const { events = [], sums = [] } = line.papers?.digest ?? {}
  const sailed = things(state, 'voyages').flatMap(({ id, sailed }) =>
    Object.entries<{ lines }>(sailed).flatMap(([day, { lines }]) =>
      before.state.voyages[id]?.sailed[day] ? [] : lines,
    ),
  )
  const deeds = things(state, 'ships').flatMap(({ id, title }) =>
    title.slice(before.state.ships[id]?.title.length ?? 0),
  )
  const promises = things(state, 'promises').filter(({ id }) => !before.state.promises[id])
  return [line, ...change.ledger, ...events, ...sums, ...sailed, ...deeds, ...promises]
}

function recordsWhatItNames(step) {
  // An imported ship has her design's name.
  if (step.command.type.startsWith('design.')) return
  const named = things(step.after.state, 'ships', 'owners', 'people', 'ports')
  for (const { summary, memo, text = summary ?? memo, mentions = [] } of sentencesOf(step)) {
    const recorded = named.filter(({ id }) => mentions.includes(id)).map(({ name }) => name)
    // Rolled names such as "Gull 2" can hold another, so those that were recorded are taken out first.
    const rest = recorded.reduce((left, name) => left.replaceAll(name, ''), text)
    const missed = named.filter(({ name, archived }) => !archived && new RegExp(`\\b${name}\\b`).test(rest))
    expect(
      missed.map(({ name }) => name),
      text,
    ).toEqual([])
  }
}

function wasPreviewed({ before, command, decision }) {
  const shown = preview(before, command)
  if (shown.kind === 'change' && shown.isEstimate) return
  const outcome = ({ change, state }) => ({
    ledger: change?.ledger,
    summary: change?.log[0].summary,
    ...state,
    dice: null,
  })
  expectSame(outcome(shown), outcome(decision))
}

function keepsEverySecret({ after }) {
  expectSame(playersOutputs(withSecretsChanged(after)), playersOutputs(after))
}

function canBeCorrected({ before, command, after }) {
  checkCorrections(before, command, after)
}

/** What must hold after every step. */
export const CHECKS = [
  canBeShown,
  savesAndReopens,
  canBeUndone,
  keepsEveryCopper,
  recordsWhatItNames,
  wasPreviewed,
  keepsEverySecret,
  canBeCorrected,
]
