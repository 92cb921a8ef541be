import { pick } from '../../basics/lookup'
import { attempt, refuse } from '../../basics/refusal'
import type { Campaign } from '../../records/campaign'
import { playersView } from '../players/view'
import { LAYOUTS } from './layouts'
import { isDuplex, type Backs } from './options'
import type { Layout, PrintJob, Subject } from './print-job'
import type { PrintRequest } from './request'
import { chosenShips, shipsToPrint } from './ships'

/** A request with nothing left to the layout. */
export type Settled = PrintRequest & { backs: Backs }

export function settled(request: PrintRequest): Settled {
  const { cards } = LAYOUTS[request.layout]
  const backs = cards ? (request.backs ?? cards.backs) : 'none'
  if (!request.testPage) return { ...request, backs }
  return { ...request, copies: 1, backs: isDuplex(backs) ? backs : 'long-edge' }
}

/** The one that is named, or else every choice in its order. */
function subjectIds({ noun, choices }: Subject, campaign: Campaign, { of, ships }: PrintRequest): string[] {
  const [all, named] = [choices(campaign), of ?? ships?.[0]]
  if (named !== undefined) return [pick(all, named, noun).id]
  return all.length > 0 ? all.map(({ id }) => id) : refuse(`This campaign has no ${noun} to print yet.`)
}

function ofSubject(layout: Layout, subject: Subject, campaign: Campaign, request: PrintRequest): PrintJob {
  const jobOf = (of: string): PrintJob => {
    const source = subject.only?.(campaign, of) ?? campaign
    return layout.compose(request.players ? playersView(source, subject.seen?.(of) ?? {}) : source, { ...request, of })
  }
  const ids = subjectIds(subject, campaign, request)
  // With none named, the players get the first that they may have.
  for (const id of request.players && ids.length > 1 ? ids : []) {
    const job = attempt(() => jobOf(id))
    if (job.ok) return job.value
  }
  return jobOf(ids[0]!)
}

function ofShips(layout: Layout, campaign: Campaign, request: PrintRequest): PrintJob {
  if (request.of !== undefined) refuse(`${layout.label} prints ships. Name the ships or their fleet.`)
  if (!request.players) return layout.compose(campaign, request)
  const ships = (layout.offers ? chosenShips : shipsToPrint)(campaign.state, request).map(({ id }) => id)
  return layout.compose(playersView(campaign, { shipIds: ships }), { ...request, ships, fleet: undefined })
}

/** All that the print worker needs to know of the campaign. The layout gets `of` as the id of one of its choices. */
export function compose(campaign: Campaign, request: PrintRequest): PrintJob {
  const layout = LAYOUTS[request.layout]
  if (!request.testPage)
    return layout.subject ? ofSubject(layout, layout.subject, campaign, request) : ofShips(layout, campaign, request)
  if (!layout.cards) refuse(`${layout.label} has no backs to test. Choose a layout of cards.`)
  return { title: 'Test page', pieces: [{ form: 'test-page', title: 'Test page', content: layout.cards.stock }] }
}
