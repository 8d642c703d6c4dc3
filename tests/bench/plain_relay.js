// The yardstick: a relay that hands each frame to the other peer, and reads and stores nothing.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0, perMessageDeflate: false });
server.on('listening', () => process.send(server.address().port));
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('error', () => {});
  socket.on('message', (frame) => {
    room.find((other) => other !== socket)?.send(frame, { binary: false });
  });
});
