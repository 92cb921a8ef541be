import { onUnmounted, ref, type Ref } from 'vue'

interface Listener<News> {
  /** Returns whether that was the last of it. */
  hear(news: News): boolean
  fail(message: string): void
}

export interface ReportingWorker<Task> {
  isRunning: Ref<boolean>
  start(task: Task): void
  stop(): void
}

/** Long work that reports as it goes. Each task has a worker of its own, so stopping is immediate. */
export function useReportingWorker<Task, News>(
  make: () => Worker,
  { hear, fail }: Listener<News>,
): ReportingWorker<Task> {
  const isRunning = ref(false)
  let worker: Worker | undefined

  function stop(): void {
    worker?.terminate()
    isRunning.value = false
  }

  function start(task: Task): void {
    stop()
    isRunning.value = true
    worker = make()
    worker.onmessage = ({ data }: MessageEvent<News>) => hear(data) && stop()
    worker.onerror = ({ message }) => {
      stop()
      fail(message)
    }
    worker.postMessage(task)
  }

  onUnmounted(stop)
  return { isRunning, start, stop }
}
