import type { Copper } from '../../../basics/money/money'

/** Rounding makes no more difference than this to a sum that is still taken for the same one. */
const MOST_SLACK = 50

/** The sums of some entries in a row, to hold a number against. */
export class Sums {
  count = 0
  private readonly sides = { in: { sum: 0, count: 0 }, out: { sum: 0, count: 0 } }
  private slack = 0

  get net(): Copper {
    return this.sides.in.sum - this.sides.out.sum
  }

  add(amount: Copper, isRounded: boolean): void {
    const side = this.sides[amount > 0 ? 'in' : 'out']
    side.sum += Math.abs(amount)
    side.count++
    this.count++
    if (isRounded) this.slack = Math.min(MOST_SLACK, this.slack + 1)
  }

  isNet(figure: Copper): boolean {
    return this.isNear(figure, this.net)
  }

  /** Whether it is what came in, what went out, or the difference, of at least so many entries. */
  has(figure: Copper, least = 0): boolean {
    const { in: gains, out: costs } = this.sides
    return (
      (this.count >= least && this.isNet(figure)) ||
      (gains.count >= least && this.isNear(figure, gains.sum)) ||
      (costs.count >= least && this.isNear(Math.abs(figure), costs.sum))
    )
  }

  /** Whether it is what a spreadsheet gets by adding up amounts that have no signs. */
  isGross(figure: Copper): boolean {
    return this.count > 1 && this.isNear(figure, this.sides.in.sum + this.sides.out.sum)
  }

  private isNear(figure: Copper, sum: Copper): boolean {
    return Math.abs(figure - sum) <= this.slack
  }
}
