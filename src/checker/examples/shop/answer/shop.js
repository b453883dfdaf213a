import { price } from './money.js';

const response = await fetch('goods.json');

for (const { name, cents } of await response.json()) {
  const item = document.createElement('li');
  item.textContent = `${name}: ${price(cents)}`;
  document.getElementById('goods').append(item);
}
