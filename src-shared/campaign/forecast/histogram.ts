/** How often each value came. Values keep three figures, so it stays small however many are counted. */
export interface Histogram {
  counts: Map<number, number>
  size: number
  /** Exact, for the mean. */
  total: number
}

export function emptyHistogram(): Histogram {
  return { counts: new Map(), size: 0, total: 0 }
}

export function addToHistogram(histogram: Histogram, value: number): void {
  const kept = Math.abs(value) < 1000 ? value : Number(value.toPrecision(3))
  histogram.counts.set(kept, (histogram.counts.get(kept) ?? 0) + 1)
  histogram.size++
  histogram.total += value
}

/** Four in five fall from `low` to `high`. */
export interface Summary {
  mean: number
  median: number
  low: number
  high: number
}

/** The least value that this share of them do not pass. */
function quantile({ counts, size }: Histogram, share: number): number {
  let seen = 0
  for (const [value, times] of [...counts].sort(([a], [b]) => a - b)) if ((seen += times) >= share * size) return value
  return 0
}

export function summaryOf(histogram: Histogram): Summary | null {
  if (histogram.size === 0) return null
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(histogram, share)) as [number, number, number]
  return { mean: histogram.total / histogram.size, median, low, high }
}

export interface Bins {
  /** The lower bound of each bin. The last bin also counts all higher values. */
  starts: number[]
  width: number
  /** For each histogram, the percentage of it in each bin. */
  percents: number[][]
}

const MOST_BINS = 16
/** The rare far tail shares the last bin, so that it does not squeeze the rest. */
const SHOWN = 0.99

/** The same round bins for all of them, so that they can be drawn side by side. */
export function binned(histograms: readonly Histogram[], narrowest = 1): Bins {
  const filled = histograms.filter(({ size }) => size > 0)
  if (filled.length === 0) return { starts: [], width: 1, percents: histograms.map(() => []) }
  const least = Math.min(...filled.map((one) => quantile(one, 0)))
  const most = Math.max(...filled.map((one) => quantile(one, SHOWN)))
  const rough = Math.max(narrowest, (most - least) / MOST_BINS)
  const power = 10 ** Math.floor(Math.log10(rough))
  const width = [1, 2, 5, 10].map((step) => step * power).find((step) => step >= rough)!
  const first = Math.floor(least / width) * width
  const starts = Array.from({ length: Math.floor((most - first) / width) + 1 }, (_, bin) => first + bin * width)
  const percents = histograms.map(({ counts, size }) => {
    const bins = starts.map(() => 0)
    for (const [value, times] of counts)
      bins[Math.min(bins.length - 1, Math.floor((value - first) / width))]! += (100 * times) / size
    return bins
  })
  return { starts, width, percents }
}
