const REQUEST_TIMEOUT_MS = 10_000;

/**
 * @param {string} address
 * @param {string} body
 */
async function fetchText(address, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), REQUEST_TIMEOUT_MS);
  const post = { method: 'POST', body, headers: { 'Content-Type': 'application/json' } };
  try {
    const response = await fetch(address, {
      ...(body ? post : {}),
      cache: 'no-store',
      signal: abort.signal,
    });
    return { status: response.status, body: await response.text() };
  } catch {
    return { status: 0, body: '' };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {import('./main.js').Dispatch} dispatch */
export function createNetwork(dispatch) {
  let lastRequest = 0;
  /** @type {WebSocket | null} */
  let socket = null;

  function closeSocket() {
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      socket = null;
    }
  }

  /**
   * @param {'opened' | 'frame' | 'closed'} news
   * @param {string} frame
   */
  function report(news, frame = '') {
    dispatch({ type: 'socket', news, frame });
  }

  return {
    /**
     * @param {string} address
     * @param {string} body
     */
    request(address, body) {
      const id = ++lastRequest;
      fetchText(address, body).then((answer) => dispatch({ type: 'fetched', id, ...answer }));
      return id;
    },

    /** @param {string} address */
    openSocket(address) {
      closeSocket();
      const url = new URL(address, location.href);
      url.protocol = url.protocol === 'https:' ? 'wss:' : 'ws:';
      socket = new WebSocket(url);
      socket.onopen = () => report('opened');
      socket.onmessage = (message) => report('frame', String(message.data));
      socket.onclose = () => report('closed');
    },

    /** @param {string} frame */
    sendFrame(frame) {
      if (socket?.readyState === WebSocket.OPEN) {
        socket.send(frame);
      }
    },

    closeSocket,
  };
}
