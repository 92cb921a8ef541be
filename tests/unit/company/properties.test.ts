import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '@shared/basics/money/money'
import { readMoney } from '@shared/basics/money/read-money'
import { decide } from '@shared/campaign/decide'
import { checkedCampaign } from '@shared/campaign/integrity'
import { perform } from '@shared/campaign/script'
import { statementOf } from '@shared/company/ownership/statement'
import { stakesIn, worthOf } from '@shared/company/ownership/worth'
import { importCommand, planImport } from '@shared/papers/interchange/csv/plan'
import { readRows } from '@shared/papers/interchange/csv/read-rows'
import { openSheet } from '@shared/papers/interchange/csv/sheet'
import { ledgerCsv } from '@shared/papers/interchange/csv/write-ledger'
import { balancesOf } from '@shared/records/balances'
import { savedForm } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { LedgerView } from '@shared/ships/ledger/view'
import { harbour, MONEY_COMMANDS, moneyCommand, moneyScript } from './money-commands'

/** Plays what is not refused, and gives each step to `check`. */
function play(campaign, script, check = (_command, _decided) => {}) {
  return script.flatMap((command) => {
    const decided = decide(campaign, command)
    if (decided.kind === 'refusal') return []
    applyChange(campaign, decided.change)
    check(command, decided)
    return [decided]
  })
}

const held = (balances) => [...balances].filter(([, balance]) => balance !== 0).sort()
const total = (entries, test) => sum(entries.filter(test).map(({ amount }) => amount))
const fromOutside = (entries) => total(entries, ({ from }) => from === null) - total(entries, ({ to }) => to === null)

/** In this harbour, these only move money among the ships and owners. */
const INTERNAL = ['payout', 'levy', 'shares.transfer', 'chest.share', 'chest.leave', 'loan.repay', 'promise.settle']

test('no sequence of commands creates or loses a copper, and every screen agrees with the entries', () => {
  const played = new Set()
  fc.assert(
    fc.property(moneyScript, (script) => {
      const { campaign } = harbour()
      const all = new LedgerView(campaign, {})
      let before = campaign.state
      play(campaign, script, (command, { change: { ledger: booked } }) => {
        const { state, balances, ledger } = campaign
        played.add(command.type)
        expect(sum([...balances.values()])).toBe(fromOutside(ledger))
        if (INTERNAL.includes(command.type)) expect(fromOutside(booked)).toBe(0)
        const promised = sum(
          Object.values(state.promises).map(({ id, owed, category }) =>
            before.promises[id] || category === 'promise' ? 0 : owed,
          ),
        )
        if (command.type === 'payout' || command.type === 'levy')
          expect(total(booked, () => true) + promised).toBe(readMoney(command.amount))
        for (const ship of Object.values(state.ships)) {
          // No coin is left where no ship can draw on it.
          if (ship.chestId || (ship.archived && command.type.startsWith('ship.') && !before.ships[ship.id].archived))
            expect(balances.get(ship.id) ?? 0).toBe(0)
          if (ship.holdings.length > 0)
            expect(sum(stakesIn(state, balances, ship).map(({ worth }) => worth))).toBe(
              worthOf(state, balances, ship).total,
            )
        }
        all.catchUp(campaign)
        expect(all.totals.in - all.totals.out).toBe(sum(Object.keys(state.ships).map((id) => balances.get(id) ?? 0)))
        before = state
      })

      const { state, balances, ledger } = campaign
      expect(held(balances)).toEqual(held(balancesOf(ledger)))
      const byDate = ledger.toSorted((a, b) => a.day - b.day || a.id - b.id)
      expect(all.entries).toEqual(byDate)
      const running = byDate.map((entry, place) =>
        balancesOf(byDate.slice(0, place + 1)).get(
          [entry.from, entry.to].find((id) => state.ships[id]) ?? entry.from ?? entry.to,
        ),
      )
      expect(byDate.map((entry) => all.lineOf(entry).balance)).toEqual(running)
      for (const id of Object.keys(state.owners)) {
        const { putIn, takenOut } = statementOf(campaign, id)
        expect(takenOut - putIn).toBe(balances.get(id) ?? 0)
      }
      checkedCampaign(JSON.parse(JSON.stringify(savedForm(campaign))), 'It')
    }),
    { numRuns: 150 },
  )
  expect([...played].sort()).toEqual(Object.keys(MONEY_COMMANDS).sort())
})

test('undoing everything restores the start, on screen too', () => {
  fc.assert(
    fc.property(moneyScript, (script) => {
      const { campaign } = harbour()
      const view = new LedgerView(campaign, {})
      const snapshot = () => {
        const lines = view.catchUp(campaign).entries.map((entry) => view.lineOf(entry))
        return structuredClone([
          campaign.state,
          campaign.ledger,
          campaign.log,
          held(campaign.balances),
          lines,
          view.totals,
        ])
      }
      const start = snapshot()
      for (const { undo } of play(campaign, script, () => view.catchUp(campaign)).reverse()) applyChange(campaign, undo)
      expect(snapshot()).toEqual(start)
    }),
    { numRuns: 60 },
  )
})

test('reversing a command puts back its money, HP, stores, refits, shares and debts', () => {
  const facts = ({ state, balances }) => ({
    balances: held(balances),
    ships: Object.values<(typeof state.ships)[string]>(state.ships)
      .filter(({ archived }) => !archived)
      .map(({ damage, stores, fittings, builds, design, holdings, crew, prisoners }) => ({
        ...{
          damage,
          stores,
          fittings,
          builds,
          prisoners,
          hands: crew.hands,
          components: design.components.toSorted((a, b) => a.id.localeCompare(b.id)),
        },
        shares: Object.fromEntries(holdings.map(({ ownerId, shares, oddCoppers }) => [ownerId, [shares, oddCoppers]])),
      })),
    debts: [...Object.values(state.promises), ...Object.values(state.loans)].filter((debt) =>
      ['owed', 'percent', 'principal', 'interest'].some((key) => debt[key] > 0),
    ),
  })
  let reversed = 0
  fc.assert(
    fc.property(moneyScript, moneyCommand, (script, command) => {
      const { campaign } = harbour()
      play(
        campaign,
        script.slice(0, 8).filter(({ type }) => !type.startsWith('chest.')),
      )
      const before = facts(campaign)
      if (command.type.startsWith('log.') || play(campaign, [command]).length === 0) return
      const [reversal] = play(campaign, [{ type: 'log.reverse', line: -1 }])
      if (!reversal)
        return void expect(decide(campaign, { type: 'log.reverse', line: -1 })).toMatchObject({
          message: expect.stringMatching(/^(Days that|To change who|It changed no)/),
        })
      reversed++
      expect(facts(campaign)).toEqual(before)
    }),
    { numRuns: 300 },
  )
  expect(reversed).toBeGreaterThan(100)
})

test('thirty days at once leave the same balances and debts as thirty single days', () => {
  fc.assert(
    fc.property(moneyScript, (script) => {
      const [once, daily] = [[30], Array(30).fill(1)].map((spans) => {
        const { campaign } = harbour()
        play(campaign, script)
        for (const days of spans) perform(campaign, { type: 'time.advance', days })
        const { loans, promises, recurring } = campaign.state
        return [held(campaign.balances), loans, promises, recurring]
      })
      expect(once).toEqual(daily)
    }),
    { numRuns: 20 },
  )
})

test('any ledger, exported, imports back to the same balances', () => {
  fc.assert(
    fc.property(moneyScript, (script) => {
      const { campaign } = harbour()
      play(campaign, script)
      const { state } = campaign
      const blank = { ...campaign, ledger: [], log: [], balances: new Map() }
      const sheet = openSheet(state, ledgerCsv(state, campaign.ledger), 'sheet')
      const read = readRows(state, sheet, sheet.columns, {})
      const { entries } = planImport(blank, 'sheet', sheet.columns, read, {
        accountId: null,
        meaningOf: () => undefined,
      })
      perform(blank, importCommand('sheet', entries, []))
      expect(held(blank.balances)).toEqual(held(campaign.balances))
    }),
    { numRuns: 60 },
  )
})
