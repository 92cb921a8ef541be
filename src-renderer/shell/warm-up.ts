import { figure } from '@shared/basics/text/words'

/** What the first screen would otherwise stop for, done while the main process reads the campaign. */
export function warmUp(): void {
  figure(1000)
  for (const font of ['1em "Inter Variable"', 'bold 1em "Alegreya SC"', 'italic 1em Alegreya'])
    void document.fonts.load(font)
}
