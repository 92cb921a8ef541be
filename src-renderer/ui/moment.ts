const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' })

/** A time in the real world: "today, 21:05" or "3 May 2027, 21:05". */
export function moment(time: number): string {
  const day = calendar.format(time)
  return `${day === calendar.format() ? 'today' : day}, ${clock.format(time)}`
}
