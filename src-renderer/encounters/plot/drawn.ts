import { SIDE_COLOURS } from '../sides'
import type { Dragging } from './drag'
import { placeLabels } from './labels'
import type { Token } from './tokens'
import type { View } from './view'

/** A token as it is drawn. Sizes are in pixels. */
export interface Drawn {
  name: string
  /** Its name, cut short if it is long. */
  label: string
  x: number
  y: number
  heading: number
  length: number
  beam: number
  shape: Token['shape']
  colour: string
  /** How far it moved last round. */
  wake: number
  mark: 'actor' | 'target' | null
  isFaint: boolean
  isOut: boolean
  labelAt?: number | undefined
}

interface InHand {
  actorId?: string | undefined
  targetId?: string | undefined
  dragging: Dragging | undefined
}

/** Below these many pixels a thing could not be seen, so it is drawn larger than life. */
const LEAST = { length: 18, beam: 7, creature: 10 }

const LONGEST_LABEL = 22

function draw({ one, name, outline, shape, isOut }: Token, view: View, { actorId, targetId, dragging }: InHand): Drawn {
  const { scale } = view.framing.value
  const { x, y } = view.toScreen(outline)
  const by = dragging?.id === one.id ? dragging.by : { x: 0, y: 0 }
  const beam = Math.max(shape === 'ship' ? LEAST.beam : LEAST.creature, 2 * outline.radius * scale)
  return {
    name,
    label: name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1).trimEnd()}…` : name,
    x: x + by.x,
    y: y + by.y,
    heading: one.heading,
    length: shape === 'ship' ? Math.max(LEAST.length, 2 * (outline.halfKeel + outline.radius) * scale) : beam,
    beam,
    shape,
    colour: shape === 'barrel' ? 'var(--caution)' : SIDE_COLOURS[one.side],
    wake: one.velocity * scale,
    mark: one.id === actorId ? 'actor' : one.id === targetId ? 'target' : null,
    isFaint: one.isWaiting || one.hidden !== null || one.underId !== null,
    isOut,
  }
}

function halfHeight({ length, beam, heading }: Drawn): number {
  return Math.max(beam * 0.8, (Math.abs(Math.cos((heading * Math.PI) / 180)) * length) / 2)
}

/** The actor's and the target's names are placed first. */
export function drawTokens(tokens: readonly Token[], view: View, inHand: InHand): { id: string; token: Drawn }[] {
  const all = tokens.map((token) => ({ id: token.one.id, token: draw(token, view, inHand) }))
  const first = all.toSorted((a, b) => Number(b.token.mark !== null) - Number(a.token.mark !== null))
  const labels = placeLabels(first.map(({ id, token }) => ({ ...token, id, reach: halfHeight(token) })))
  return all.map(({ id, token }) => ({ id, token: { ...token, labelAt: labels.get(id) } }))
}
