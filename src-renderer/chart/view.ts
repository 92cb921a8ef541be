import { inject, provide, reactive, type InjectionKey } from 'vue'
import { clamp, roundStep } from '@shared/basics/numbers'
import type { Point } from '@shared/records/chart'

/** The part of the chart that is on screen. */
export interface View {
  width: number
  height: number
  /** What is in the middle. */
  centre: Point
  pixelsPerMile: number
  toScreen(at: Point): Point
  /** Rounded to what a pixel can tell apart, so that a dropped pin has tidy figures. */
  toChart(pixel: Point): Point
  panBy(dx: number, dy: number): void
  /** Keeps what is at `pixel` where it is. */
  zoomBy(factor: number, pixel?: Point): void
  fit(points: readonly Point[], margin: number): void
}

const ZOOM = { least: 0.001, most: 2000 }
const KEY: InjectionKey<View> = Symbol('chart view')

const clamped = (pixelsPerMile: number): number => clamp(pixelsPerMile, ZOOM.least, ZOOM.most)

export function provideView(): View {
  const view: View = reactive({
    width: 0,
    height: 0,
    centre: { x: 0, y: 0 },
    pixelsPerMile: 1,
    toScreen: ({ x, y }: Point) => ({
      x: view.width / 2 + (x - view.centre.x) * view.pixelsPerMile,
      y: view.height / 2 + (y - view.centre.y) * view.pixelsPerMile,
    }),
    toChart({ x, y }: Point) {
      const places = Math.max(0, Math.ceil(Math.log10(view.pixelsPerMile)))
      const miles = (middle: number, off: number): number => Number((middle + off / view.pixelsPerMile).toFixed(places))
      return { x: miles(view.centre.x, x - view.width / 2), y: miles(view.centre.y, y - view.height / 2) }
    },
    panBy(dx: number, dy: number) {
      view.centre = { x: view.centre.x - dx / view.pixelsPerMile, y: view.centre.y - dy / view.pixelsPerMile }
    },
    zoomBy(factor: number, pixel?: Point) {
      const [dx, dy] = pixel ? [pixel.x - view.width / 2, pixel.y - view.height / 2] : [0, 0]
      view.panBy(-dx, -dy)
      view.pixelsPerMile = clamped(view.pixelsPerMile * factor)
      view.panBy(dx, dy)
    },
    fit(points: readonly Point[], margin: number) {
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)]
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)]
      view.centre = { x: (left + right) / 2, y: (top + bottom) / 2 }
      const [across, down] = [Math.max(1, right - left), Math.max(1, bottom - top)]
      view.pixelsPerMile = clamped(Math.min((view.width - 2 * margin) / across, (view.height - 2 * margin) / down))
    },
  })
  provide(KEY, view)
  return view
}

export function useView(): View {
  return inject(KEY)!
}

/** The round number of miles that is nearest to so many pixels without passing them. */
export function roundMiles(view: View, pixels: number): number {
  return roundStep(pixels / view.pixelsPerMile)
}
