import { shell } from 'electron'
import * as z from 'zod'
import { name } from '@shared/basics/fields'
import { listingOf, type RecentListing } from '@shared/campaign/bridge/recents'
import { stampOf } from '../files/disk'
import { duplicateCampaign, renameCampaign, type Placed } from '../files/manage'
import type { CallContext } from './call-context'

export function recentCalls({ handle, tell, signedPaths: { sign, verify } }: CallContext): void {
  function listed({ path, campaign, notices }: Placed): RecentListing {
    if (notices.length > 0) tell('trouble', notices.join(' '))
    return listingOf(campaign, { path, signedPath: sign(path) })
  }

  handle('isCampaignThere', z.string(), (signedPath) => stampOf(verify(signedPath)).then(Boolean, () => false))
  handle('duplicateCampaign', z.string(), (signedPath) => duplicateCampaign(verify(signedPath)).then(listed))
  handle('renameCampaign', z.strictObject({ signedPath: z.string(), name }), (asked) =>
    renameCampaign(verify(asked.signedPath), asked.name).then(listed),
  )
  handle('revealCampaign', z.string(), (signedPath) => shell.showItemInFolder(verify(signedPath)))
}
