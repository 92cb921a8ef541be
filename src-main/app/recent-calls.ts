import { shell } from 'electron'
import * as z from 'zod'
import { listingOf, type Listing } from '@shared/bridge/recents'
import { name } from '@shared/campaign/fields'
import { stampOf } from '../files/disk'
import { duplicateCampaign, renameCampaign, type Placed } from '../files/manage'
import type { Desk } from './desk'

export function recentCalls({ handle, tell, tickets: { issue, redeem } }: Desk): void {
  function listed({ path, campaign, notices }: Placed): Listing {
    if (notices.length > 0) tell('trouble', notices.join(' '))
    return listingOf(campaign, { path, ticket: issue(path) })
  }

  handle('isCampaignThere', z.string(), (ticket) => stampOf(redeem(ticket)).then(Boolean, () => false))
  handle('duplicateCampaign', z.string(), (ticket) => duplicateCampaign(redeem(ticket)).then(listed))
  handle('renameCampaign', z.strictObject({ ticket: z.string(), name }), (asked) =>
    renameCampaign(redeem(asked.ticket), asked.name).then(listed),
  )
  handle('revealCampaign', z.string(), (ticket) => shell.showItemInFolder(redeem(ticket)))
}
