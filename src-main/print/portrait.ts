import { layersOf } from '@shared/papers/drawings/draw-ship'
import { DRAWING_HEIGHT, DRAWING_WIDTH } from '@shared/papers/drawings/drawing'
import type { Portrait } from '@shared/papers/stat-block/model'
import { fleetInk } from './inks'
import type { Mark } from './marks'

export function portraitHeight(width: number): number {
  return (width * DRAWING_HEIGHT) / DRAWING_WIDTH
}

/** The GM's own picture of her, else our drawing of her kind. */
export function portrait(
  { picture, colour, silhouette, condition, parts }: Portrait,
  x: number,
  y: number,
  width: number,
): Mark {
  if (!picture)
    return {
      kind: 'drawing',
      x,
      y,
      width,
      colour: fleetInk(colour, 'colour'),
      layers: layersOf({ silhouette, condition, parts }),
    }
  // Whole and unstretched, in the middle of the drawing's place.
  const scale = Math.min(width / picture.width, portraitHeight(width) / picture.height)
  const size = { width: picture.width * scale, height: picture.height * scale }
  return {
    kind: 'picture',
    x: x + (width - size.width) / 2,
    y: y + (portraitHeight(width) - size.height) / 2,
    ...size,
    sha256: picture.sha256,
  }
}

/** Her portrait in a circle. Her own picture fills it. */
export function cameo(likeness: Portrait, x: number, y: number, radius: number): Mark {
  const { picture } = likeness
  const wide = 1.86 * radius
  if (!picture) return portrait(likeness, x - wide / 2, y - portraitHeight(wide) * 0.56, wide)
  const scale = (2 * radius) / Math.min(picture.width, picture.height)
  const [width, height] = [picture.width * scale, picture.height * scale]
  return { kind: 'picture', x: x - width / 2, y: y - height / 2, width, height, sha256: picture.sha256, cameo: radius }
}
