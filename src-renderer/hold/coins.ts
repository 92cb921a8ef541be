/** For a narrow column: a sum may wrap between its coins, but never between a number and its coin. */
export function wrappingByCoin(money: string): string {
  return money.replace(/(?<=\d) /g, '\u00A0')
}
