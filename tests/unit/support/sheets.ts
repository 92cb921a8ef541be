import { planImport } from '@shared/papers/interchange/csv/plan'
import { readRows } from '@shared/papers/interchange/csv/read-rows'
import { openSheetFile } from '@shared/papers/interchange/csv/sheet-file'
import { owned } from '../company/helpers'

/** What a sheet would add to the Gull's ledger. It is CSV text, or a file as `readSheetFile` gives it. */
export function plan(given, { game = owned(), answers = {}, unknown = undefined, title = undefined } = {}) {
  const sheet = openSheetFile(game.state, typeof given === 'string' ? { name: 'sheet', text: given } : given, title)
  const read = readRows(game.state, sheet, sheet.columns, answers)
  return planImport(game.campaign, sheet.name, sheet.columns, read, {
    accountId: game.ship().id,
    meaningOf: () => unknown,
  })
}

/** Its amounts in copper, with costs negative. */
export const signed = (given, options = {}) =>
  plan(given, options).entries.map(({ to, amount }) => (to ? amount : -amount))
