// Reads from a Chromium trace what frames cost. It takes each thread's CPU time, because wall time
// would also count whatever else the machine is doing.
const MARK = 'frame drawn';
const TASK = 'ThreadControllerImpl::RunTask';
const CALLBACK = 'FireAnimationFrame';
const CALL = 'FunctionCall';
const US_PER_MS = 1000;

/** From now on, each frame that goes to the painter's thread leaves a mark in traces. */
export function markFrames(page) {
  return page.evaluate((mark) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      postMessage.call(this, message, ...rest);
      if (['paint', 'slide'].includes(message[0])) {
        console.timeStamp(mark);
      }
    };
  }, MARK);
}

function isOnThreadOf(event, other) {
  return event.pid === other.pid && event.tid === other.tid;
}

/** Calls `cost` with each mark and the next, and gives its answers as milliseconds. */
function costsBetween(marks, cost) {
  if (marks.length < 2) {
    throw new Error('The trace holds no frames.');
  }
  marks.sort((one, other) => one.ts - other.ts);
  return marks.slice(1).map((mark, index) => cost(marks[index], mark) / US_PER_MS);
}

/** Only tasks count, because Chromium slows this thread by having it spin, even while it is idle. */
function mainCosts(drawn, events) {
  const tasks = events.filter((event) => event.name === TASK && isOnThreadOf(event, drawn[0]));
  return costsBetween(drawn, (from, to) =>
    tasks
      .filter(({ ts }) => ts > from.ts && ts <= to.ts)
      .reduce((sum, { tdur = 0 }) => sum + tdur, 0),
  );
}

/** The part of a frame that is the game's own drawing, in wasm and JavaScript. */
function drawingCosts(drawn, events) {
  const calls = events.filter((event) => event.name === CALL && isOnThreadOf(event, drawn[0]));
  return drawn
    .map((mark) => calls.find(({ ts, dur }) => ts <= mark.ts && mark.ts <= ts + dur))
    .map((call) => (call?.tdur ?? 0) / US_PER_MS);
}

function painterCosts(drawn, events) {
  const painted = events.filter(
    (event) => event.name === CALLBACK && !isOnThreadOf(event, drawn[0]),
  );
  return costsBetween(painted, (from, to) => to.tts - from.tts);
}

/**
 * The cost of each frame while `act` runs, to the page's main thread and to the painter's. It is all
 * that the thread did since the frame before: also ticks, messages, input, layout and garbage.
 */
export async function traceFrames(page, act) {
  await page.tracing.start({ categories: ['-*', 'toplevel', 'devtools.timeline'] });
  await act();
  const { traceEvents: events } = JSON.parse(Buffer.from(await page.tracing.stop()));
  const drawn = events.filter((event) => event.args?.data?.message === MARK);
  return {
    main: mainCosts(drawn, events),
    drawing: drawingCosts(drawn, events),
    painter: painterCosts(drawn, events),
  };
}
