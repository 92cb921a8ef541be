import { cached } from '../cache'
import { folded } from '../text/words'
import { yearLength, type Calendar } from './calendar'
import { weekdayOf } from './week'

/** Finds the words wherever they stand alone, with or without full stops: "PD" or "P.D.". */
function patternOf(words: string): RegExp {
  const letters = [...folded(words).replaceAll('.', '')].map((letter) => `\\u{${letter.codePointAt(0)!.toString(16)}}`)
  const before = /^\d/.test(words) ? '\\p{L}\\d' : '\\p{L}'
  return new RegExp(`(?<![${before}])${letters.join('\\.?')}\\.?(?![\\p{L}\\d'])`, 'gu')
}

const patternsOf = cached(({ era, weekdays }: Calendar) => {
  const patterns = (labels: string[]): RegExp[] => labels.filter((label) => /\p{L}/u.test(label)).map(patternOf)
  return { era: patterns([era]), weekdays: patterns([...weekdays].sort((a, b) => b.length - a.length)) }
})

function without(text: string, { index, 0: found }: RegExpExecArray): string {
  return `${text.slice(0, index)} ${text.slice(index + found.length)}`
}

/** A folded date with its era and weekday taken out. The day and month say which day it is, so these add nothing. */
export function withoutEraAndWeekday(calendar: Calendar, typed: string): string {
  const { era, weekdays } = patternsOf(calendar)
  if (era.length + weekdays.length === 0) return typed
  const months = calendar.months.map(({ name }) => folded(name))
  const longestMonthIn = (text: string): number =>
    Math.max(0, ...months.filter((month) => text.includes(month)).map((month) => month.length))
  // A label can also be a part of the month's name, which must stay.
  const lessOne = (text: string, patterns: RegExp[]): string =>
    patterns
      .flatMap((pattern) => [...text.matchAll(pattern)].map((found) => without(text, found)))
      .find((rest) => longestMonthIn(rest) >= longestMonthIn(text)) ?? text
  const ending = era.flatMap((pattern) => [...typed.matchAll(pattern)]).at(-1)
  const followsYear = ending && /\d\s+$/.test(without(typed, ending)) && /\p{L}/u.test(typed.slice(0, ending.index))
  const text = lessOne(followsYear ? without(typed, ending) : lessOne(typed, era), weekdays)
  return text.replace(/^[\s,]+|[\s,]+$/g, '')
}

/** Days from today to "Godsday", "next Godsday" or "last Godsday". With neither word it can be today. */
export function daysToWeekday(calendar: Calendar, today: number, text: string, lean?: string): number | undefined {
  const [, which, name] = /^(?:(next|last) )?(.*)$/.exec(text)!
  const place = calendar.weekdays.findIndex((weekday) => folded(weekday) === name)
  if (place < 0 || !/\p{L}/u.test(name!) || calendar.months.some((month) => folded(month.name) === name))
    return undefined
  const step = which === 'last' || (!which && lean === 'past') ? -1 : 1
  // Festivals can stand between two weekdays, but not for longer than a year.
  const { days, leapDays } = yearLength(calendar)
  const reach = days + leapDays + calendar.weekdays.length
  for (let away = which ? 1 : 0; away <= reach; away++)
    if (weekdayOf(calendar, today + step * away) === place) return step * away
  return undefined
}
