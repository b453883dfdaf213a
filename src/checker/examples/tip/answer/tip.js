function totalFor(bill, percent) {
  if (Number.isNaN(bill)) return 'Enter the bill first.';
  return `Total: ${(bill + (bill * percent) / 100).toFixed(2)}`;
}

document.getElementById('calculator').addEventListener('submit', (event) => {
  // Otherwise the form would load the page again.
  event.preventDefault();
  const bill = parseFloat(document.getElementById('bill').value);
  const percent = Number(document.getElementById('percent').value);
  document.getElementById('total').textContent = totalFor(bill, percent);
});
