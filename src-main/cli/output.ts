/** Users' text must not be able to steer a terminal. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '')

export function say(text: string): void {
  process.stdout.write(`${harmless(text)}\n`)
}

/** One line on standard error. */
export function warn(text: string): void {
  process.stderr.write(`${harmless(text).replace(/\s*\n\s*/g, ' ')}\n`)
}

export function sayJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`)
}
