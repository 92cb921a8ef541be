import { onMounted, onUnmounted, type ShallowRef } from 'vue'

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** Where a caption would stand on the other side of its mark. */
function flipped({ x, width, height }: DOMRect, mark: DOMRect): DOMRect {
  return new DOMRect(x, mark.top - height, width, height)
}

/**
 * Whenever the marks move, a caption that would cover another mark is `data-flipped` above its own if there is room,
 * and one that would run into a caption on top of it is `data-crowded`.
 */
export function thinCaptions(frame: Readonly<ShallowRef<HTMLElement | null>>): void {
  function thin(): void {
    const captions = [...frame.value!.querySelectorAll('[data-caption]')].reverse()
    for (const caption of captions) caption.removeAttribute('data-flipped')
    const boxes = captions.map((caption) => caption.getBoundingClientRect())
    const marks = captions.map((caption) => caption.parentElement!.getBoundingClientRect())
    const shown: DOMRect[] = []
    boxes.forEach((usual, place) => {
      const own = marks[place]!
      const covers = (box: DOMRect): boolean => marks.some((mark) => mark !== own && overlap(box, mark))
      const isFlipped = usual.top > own.top && covers(usual) && !covers(flipped(usual, own))
      const box = isFlipped ? flipped(usual, own) : usual
      const isCrowded = shown.some((other) => overlap(box, other))
      captions[place]!.toggleAttribute('data-flipped', isFlipped)
      captions[place]!.toggleAttribute('data-crowded', isCrowded)
      if (!isCrowded) shown.push(box)
    })
  }
  const moves = new MutationObserver(thin)
  onMounted(() => moves.observe(frame.value!, { subtree: true, childList: true, attributeFilter: ['style'] }))
  onUnmounted(() => moves.disconnect())
}
