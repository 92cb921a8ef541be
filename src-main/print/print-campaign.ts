import { compose } from '@shared/papers/print/compose'
import type { Printed } from '@shared/papers/print/printed'
import type { PrintRequest } from '@shared/papers/print/request'
import type { Campaign } from '@shared/records/campaign'
import { batchesOf } from './batches'
import { print, type Watch } from './print'

/** The whole print on this thread, for a caller with no window to keep moving. */
export function printCampaign(campaign: Campaign, request: PrintRequest, watch?: Watch): Promise<Printed> {
  const { title, pieces } = compose(campaign, request)
  return print({ title, request, count: pieces.length }, batchesOf(campaign, pieces), watch)
}
