import { onMounted, onUnmounted, type ShallowRef } from 'vue'

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Marks each caption that would run into one on top of it as `data-crowded`, whenever the marks move. */
export function thinCaptions(frame: Readonly<ShallowRef<HTMLElement | null>>): void {
  function thin(): void {
    const captions = [...frame.value!.querySelectorAll('[data-caption]')].reverse()
    const boxes = captions.map((caption) => caption.getBoundingClientRect())
    const shown: DOMRect[] = []
    boxes.forEach((box, place) => {
      const isCrowded = shown.some((other) => overlap(box, other))
      captions[place]!.toggleAttribute('data-crowded', isCrowded)
      if (!isCrowded) shown.push(box)
    })
  }
  const moves = new MutationObserver(thin)
  onMounted(() => moves.observe(frame.value!, { subtree: true, childList: true, attributeFilter: ['style'] }))
  onUnmounted(() => moves.disconnect())
}
