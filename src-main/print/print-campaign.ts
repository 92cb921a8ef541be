import type { Campaign } from '@shared/campaign/campaign'
import { compose } from '@shared/print/compose'
import type { Printed } from '@shared/print/printed'
import type { PrintRequest } from '@shared/print/request'
import { batchesOf } from './batches'
import { print, type Watch } from './print'

/** The whole print on this thread, for a caller with no window to keep moving. */
export function printCampaign(campaign: Campaign, request: PrintRequest, watch?: Watch): Promise<Printed> {
  const { title, pieces } = compose(campaign, request)
  return print({ title, request, count: pieces.length }, batchesOf(campaign, pieces), watch)
}
