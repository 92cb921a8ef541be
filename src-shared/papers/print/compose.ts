import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import type { Campaign } from '../../records/campaign'
import { LAYOUTS } from './layouts'
import { isDuplex, type Backs } from './options'
import type { PrintJob, Layout } from './print-job'
import type { PrintRequest } from './request'

/** A request with nothing left to the layout. */
export type Settled = PrintRequest & { backs: Backs }

export function settled(request: PrintRequest): Settled {
  const { cards } = LAYOUTS[request.layout]
  const backs = cards ? (request.backs ?? cards.backs) : 'none'
  if (!request.testPage) return { ...request, backs }
  return { ...request, copies: 1, backs: isDuplex(backs) ? backs : 'long-edge' }
}

function subjectId({ label, subject }: Layout, campaign: Campaign, { of, ships }: PrintRequest): string | undefined {
  if (!subject) return of === undefined ? of : refuse(`${label} is a layout of ships. Name them, or their fleet.`)
  const choices = subject.choices(campaign)
  const named = of ?? ships?.[0]
  if (named !== undefined) return pick(choices, named, subject.noun).id
  return choices[0]?.id ?? refuse(`This campaign has no ${subject.noun} to print yet.`)
}

/** All that the print worker needs to know of the campaign. The layout gets `of` as the id of one of its choices. */
export function compose(campaign: Campaign, request: PrintRequest): PrintJob {
  const layout = LAYOUTS[request.layout]
  if (!request.testPage) return layout.compose(campaign, { ...request, of: subjectId(layout, campaign, request) })
  if (!layout.cards) refuse(`${layout.label} has no backs to test. Choose a layout of cards.`)
  return { title: 'Test page', pieces: [{ form: 'test-page', title: 'Test page', content: layout.cards.stock }] }
}
