import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { batteries } from '@main/print/batteries'
import { cardTexts } from '@main/print/card/sections'
import { scaleOf } from '@main/print/card/track'
import { COLOUR } from '@main/print/inks'
import { FACE_FILES } from '@main/print/type/faces'
import { drawShip } from '@shared/papers/drawings/draw-ship'
import { hpWords } from '@shared/papers/stat-block/part-text'

const { inks } = COLOUR

function fontFace(family, file) {
  const data = readFileSync(join('out/fonts', basename(file))).toString('base64')
  return `@font-face { font-family: ${family}; src: url(data:font/ttf;base64,${data}) }`
}

/** The `card` layout as a careful author would write it for Chromium, in the same four faces. */
export const STYLE = `
  ${fontFace('Title', FACE_FILES.smallCaps)} ${fontFace('Italic', FACE_FILES.bookItalic)}
  ${fontFace('Body', FACE_FILES.sans)} ${fontFace('Bold', FACE_FILES.sansBold)}
  @page { size: 11in 8.5in; margin: 18pt }
  * { margin: 0; box-sizing: border-box; font-weight: 400; font-style: normal }
  body { font: 8.5pt/1.16 Body; font-variant-numeric: lining-nums; color: ${inks.text} }
  section { display: flex; gap: 36pt; break-after: page }
  article { display: flex; flex-direction: column; width: 360pt; min-height: 575pt; padding: 0 12pt; border: 1.2pt solid; border-radius: 8pt }
  header, .line, .band, .scores, .part, .prose { display: flex }
  header { align-items: center; justify-content: space-between; height: 77pt }
  h1 { font: 21pt/1.1 Title } h2 { flex: 1; font: 10pt Title } i { font-family: Italic } b { font-family: Bold }
  small { font-size: 7pt; color: ${inks.muted} } em { font: 6.5pt Bold; color: ${inks.accent}; text-transform: uppercase }
  .band { margin: 0 -12pt; padding: 4pt 9pt; background: ${inks.tint} }
  .band > *, .scores > * { flex: 1; padding: 0 3pt; text-align: center } .band > * > * { display: block } .band b { font-size: 12pt }
  .blank { height: 13pt; min-width: 28pt; border: .5pt solid ${inks.muted}; border-radius: 2pt; background: white }
  .scores { padding: 3pt 0; border-bottom: 1pt solid ${inks.accent} }
  .part { gap: 6pt; padding: 2pt 0; border-bottom: .4pt solid ${inks.rule} } .part > div { flex: 1 }
  .line { gap: 4pt; align-items: center } .line small { width: 22pt } .prose { padding-top: 3pt } .prose em { flex: 0 0 50pt }
  .ruled { flex: 1 1 0; overflow: hidden } hr { height: 15pt; border: 0; border-bottom: .4pt solid ${inks.rule} }
  svg { flex: none; stroke-linecap: round; stroke-linejoin: round } text { font-family: Bold }`

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const all = (things, html) => things.map(html).join('')

function drawing(block) {
  const ink = (name) => (name === 'colour' && block.colour) || inks[name] || 'none'
  const shapes = all(
    drawShip(block),
    ({ d, fill, stroke, width }) =>
      `<path d="${d}" fill="${ink(fill)}" stroke="${ink(stroke)}" stroke-width="${width ?? 1}"/>`,
  )
  return `<svg viewBox="0 0 240 160" width="106pt">${shapes}</svg>`
}

/** Two paths for a whole track, which Chromium prints faster than an element for each box. */
function track(part) {
  const { each, boxesInRow } = scaleOf(part, part.maxHp)
  const pitch = 141 / boxesInRow
  const corners = Array.from({ length: Math.ceil(part.maxHp / each) }, (_, box) => [
    (box % boxesInRow) * pitch,
    Math.floor(box / boxesInRow) * 10,
  ])
  const boxes = all(corners, ([x, y]) => `M${x} ${y}h${pitch}v8h${-pitch}z`)
  const strikes = all(
    corners.slice(0, Math.floor((part.maxHp - part.hp) / each)),
    ([x, y]) => `M${x} ${y + 8}l${pitch} -8`,
  )
  const drops = all(
    part.slowsAt,
    ({ damage, speed }) => `<text x="${(damage / each) * pitch}" y="14.3" font-size="6.5">${speed} ft.</text>`,
  )
  const height = corners.at(-1)[1] + (drops ? 15 : 8)
  return `<svg viewBox="0 0 141 ${height}" width="141pt"><path d="${boxes}" fill="none" stroke="${inks.text}" stroke-width=".5"/><path d="${strikes}" stroke="${inks.harm}"/>${drops}</svg><small>${each} HP</small>`
}

function battery(parts) {
  const shield = `<svg viewBox="0 0 18 21" width="18pt" height="21pt"><path d="M9 .6Q13 2.8 17.5 2.8V10Q17.5 17 9 20.5Q.5 17 .5 10V2.8Q5 2.8 9 .6Z" fill="none" stroke="${inks.text}"/><text x="9" y="13" font-size="10" text-anchor="middle">${parts[0].ac}</text></svg>`
  const lines = all(
    parts,
    (part) =>
      `<div class="line"><h2>${escaped(part.name)}</h2><b>${hpWords(part)}</b><span class="blank"></span>${track(part)}</div>`,
  )
  return `<div class="part">${shield}<div>${lines}<p>${escaped(parts[0].text)}</p></div></div>`
}

function card(block) {
  return `<article>
    <header><div><h1>${escaped(block.name)}</h1><i>${escaped(block.kindLine)}</i><br><small>${escaped(block.whereLine)}</small><br><em>${block.alerts.join(' · ')}</em></div>${drawing(block)}</header>
    <div class="band">${all(block.vitals, ({ label, value, note }) => `<div><em>${label}</em><b>${value}</b><small>${note}</small><small class="blank">now</small></div>`)}</div>
    <div class="scores">${all(block.abilities, ({ label, value }) => `<span><em>${label}</em> ${value}</span>`)}</div>
    <div class="line"><em>AC</em><h2></h2><em>HP</em><em>Now</em><em style="width: 141pt">Damage taken</em><em>A box</em></div>
    ${all(batteries(block.parts, 10), battery)}
    ${all(cardTexts(block), ({ caption, text }) => `<div class="prose"><em>${caption}</em><p>${escaped(text)}</p></div>`)}
    <div class="ruled">${'<hr>'.repeat(18)}</div>
  </article>`
}

export function htmlCards(blocks) {
  const pairs = Array.from({ length: Math.ceil(blocks.length / 2) }, (_, page) => blocks.slice(2 * page, 2 * page + 2))
  return all(pairs, (pair) => `<section>${all(pair, card)}</section>`)
}
