let timer;
// When "Now!" was shown, or null if it is not on show.
let signalTime = null;

function say(text) {
  document.getElementById('message').textContent = text;
}

function start() {
  clearTimeout(timer);
  signalTime = null;
  say('Wait…');
  timer = setTimeout(signal, 1000 + Math.random() * 3000);
}

function signal() {
  signalTime = Date.now();
  say('Now!');
}

function stop() {
  clearTimeout(timer);
  say(signalTime === null ? 'Too soon.' : `${Date.now() - signalTime} ms`);
  signalTime = null;
}

document.getElementById('start').addEventListener('click', start);
document.getElementById('stop').addEventListener('click', stop);
