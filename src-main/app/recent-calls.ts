import { shell } from 'electron'
import * as z from 'zod'
import { listingOf, type Listing } from '@shared/bridge/recents'
import type { Campaign } from '@shared/campaign/campaign'
import { name } from '@shared/campaign/fields'
import { stampOf } from '../files/disk'
import { duplicateCampaign, renameCampaign } from '../files/manage'
import type { Desk } from './desk'
import type { Tickets } from './tickets'

export function recentCalls({ handle }: Desk, { issue, redeem }: Tickets): void {
  const listed = ({ path, campaign }: { path: string; campaign: Campaign }): Listing =>
    listingOf(campaign, { path, ticket: issue(path) })

  handle('isCampaignThere', z.string(), (ticket) => stampOf(redeem(ticket)).then(Boolean, () => false))
  handle('duplicateCampaign', z.string(), (ticket) => duplicateCampaign(redeem(ticket)).then(listed))
  handle('renameCampaign', z.strictObject({ ticket: z.string(), name }), (asked) =>
    renameCampaign(redeem(asked.ticket), asked.name).then(listed),
  )
  handle('revealCampaign', z.string(), (ticket) => shell.showItemInFolder(redeem(ticket)))
}
