import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js'
import type { Palette } from './palette'

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
)

/** The one file that loads Chart.js, and only the parts that are used. */
export function draw(canvas: HTMLCanvasElement, config: ChartConfiguration, palette: Palette): Chart {
  const { defaults } = Chart
  Object.assign(defaults, {
    color: palette.faded,
    borderColor: palette.rule,
    animation: false,
    maintainAspectRatio: false,
  })
  Object.assign(defaults.font, { family: palette.font, size: 12 })
  Object.assign(defaults.plugins.legend, { position: 'bottom', align: 'start' })
  Object.assign(defaults.plugins.legend.labels, { boxWidth: 10, boxHeight: 10, color: palette.ink })
  Object.assign(defaults.plugins.tooltip, {
    backgroundColor: palette.ink,
    titleColor: palette.paper,
    bodyColor: palette.paper,
    displayColors: false,
    padding: 8,
  })
  return new Chart(canvas, config)
}
