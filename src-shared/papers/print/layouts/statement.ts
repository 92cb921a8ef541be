import { active } from '../../../basics/lookup'
import { formatMoney } from '../../../basics/money/money'
import { capitalised, figure } from '../../../basics/text/words'
import { statementOf } from '../../../company/ownership/statement'
import type { Campaign } from '../../../records/campaign'
import { filteredLedger } from '../../../ships/ledger/view'
import { figures, titledTable, type Handout } from '../handout'
import { handoutJob, type Layout } from '../print-job'
import { marked, refuseSecret } from '../secrets'
import { accountTable } from './ledger'
import { correctedEntries } from '../../../ships/ledger/corrected'

/** The campaign with only this owner's entries, as they should have been: no mistake, and no reversal. */
function corrected(campaign: Campaign, ownerId: string): Campaign {
  const entries = correctedEntries(campaign.ledger.filter(({ from, to }) => from === ownerId || to === ownerId))
  return { ...campaign, ledger: entries.map((entry, place) => ({ ...entry, id: place + 1 })) }
}

function statementPaper(campaign: Campaign, ownerId: string): Handout {
  if (!campaign.state.owners[ownerId]) refuseSecret('that owner')
  const { name, date, putIn, takenOut, balance, byCategory, holdings, sharesWorth, standing, dues } = statementOf(
    campaign,
    ownerId,
  )
  const { lines } = filteredLedger(corrected(campaign, ownerId), { ownerId })
  const unlessNone = (amount: number): string => (amount === 0 ? '' : formatMoney(amount))
  const lead = balance === 0 ? 'as much as' : `${formatMoney(Math.abs(balance))} ${balance > 0 ? 'more' : 'less'} than`

  return {
    kind: 'Owner’s statement',
    title: name,
    subtitle: `From the ledger on ${date}`,
    sections: [
      {
        kind: 'facts',
        facts: Object.entries({
          'Put in': putIn,
          'Taken out': takenOut,
          'Value of shares': sharesWorth,
          [standing < 0 ? 'Loss, with shares' : 'Profit, with shares']: Math.abs(standing),
        }).map(([label, amount]) => ({ label, value: formatMoney(amount) })),
      },
      {
        kind: 'paragraph',
        text: `${name} has taken out ${lead} they have put in. This does not count their personal money.`,
      },
      ...titledTable('Shares', {
        columns: [{ label: 'Ship', kind: 'name' }, ...figures('Shares', 'Worth')],
        rows: holdings.map(({ ship, shares, allShares, worth }) => [
          ship,
          `${figure(shares)} of ${figure(allShares)}`,
          formatMoney(worth),
        ]),
        total: ['Total', '', formatMoney(sharesWorth)],
      }),
      ...titledTable('Promises and loans', {
        columns: [{ label: 'Who', kind: 'name' }, { label: 'Terms' }, ...figures('Amount')],
        rows: dues.map(({ who, terms, amount }) => [who, terms, amount]),
      }),
      ...titledTable('By category', {
        columns: [{ label: 'Category', kind: 'name' }, ...figures('Taken out', 'Put in')],
        rows: byCategory.map((line) => [capitalised(line.category), unlessNone(line.takenOut), unlessNone(line.putIn)]),
        total: ['Total', formatMoney(takenOut), formatMoney(putIn)],
      }),
      ...titledTable('Entries', accountTable(lines, ['Taken out', 'Put in'])),
    ],
  }
}

export const statement: Layout = {
  label: "Owner's statement",
  hint: 'What one owner has put in, taken out, holds and is owed',
  subject: { noun: 'owner', choices: ({ state }) => active(state.owners) },
  compose: (campaign, request) =>
    handoutJob(marked(campaign, request, (source) => statementPaper(source, request.of!))),
}
