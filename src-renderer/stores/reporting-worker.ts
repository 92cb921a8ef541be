import { onUnmounted, ref, type Ref } from 'vue'

interface Listener<News> {
  /** Returns whether that was the last of it. */
  hear(news: News): boolean
  fail(message: string): void
}

export interface ReportingWorker<Job> {
  isRunning: Ref<boolean>
  start(job: Job): void
  stop(): void
}

/** Long work that reports as it goes. Each job has a worker of its own, so stopping is immediate. */
export function useReportingWorker<Job, News>(
  make: () => Worker,
  { hear, fail }: Listener<News>,
): ReportingWorker<Job> {
  const isRunning = ref(false)
  let worker: Worker | undefined

  function stop(): void {
    worker?.terminate()
    isRunning.value = false
  }

  function start(job: Job): void {
    stop()
    isRunning.value = true
    worker = make()
    worker.onmessage = ({ data }: MessageEvent<News>) => hear(data) && stop()
    worker.onerror = ({ message }) => {
      stop()
      fail(message)
    }
    worker.postMessage(job)
  }

  onUnmounted(stop)
  return { isRunning, start, stop }
}
