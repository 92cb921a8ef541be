import { active } from '../basics/lookup'
import { designsOnly, importOf, type Found } from '../papers/interchange/found'
import { importReport } from '../papers/interchange/report'
import type { Campaign } from '../records/campaign'
import { perform } from './script'

/** Imports all that a file holds, and says what was taken and what was left. */
export function importAll(campaign: Campaign, given: Found, { showsRead = false, isDesignsOnly = false } = {}): string {
  const found = isDesignsOnly ? { ...given, ships: [], extras: designsOnly([...given.ships, ...given.extras]) } : given
  const before = active(campaign.state.ships).length
  const { details } = perform(campaign, importOf([...found.ships, ...found.extras])).log[0]!
  const launched = active(campaign.state.ships).slice(before)
  // The log's last steps are the ships, one each, which the report tells more fully.
  return importReport(found, { launched, notes: details.slice(0, details.length - launched.length) }, showsRead)
}
