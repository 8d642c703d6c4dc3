// HTTP on a bare socket, for requests that no proper client would send.
import { once } from 'node:events';
import { connect } from 'node:net';

export async function openSocket(server) {
  const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
  await once(socket, 'connect');
  return socket;
}

/** Sends the text, and returns all that comes back until the server hangs up. */
export async function exchange(server, text) {
  const socket = await openSocket(server);
  socket.write(text);
  let answer = '';
  for await (const chunk of socket) {
    answer += chunk;
  }
  return answer;
}

export function parsed(answer) {
  const [head, body] = answer.split('\r\n\r\n');
  return { status: Number(head.split(' ')[1]), ...JSON.parse(body) };
}
