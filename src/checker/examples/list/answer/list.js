const field = document.getElementById('task');
const tasks = JSON.parse(localStorage.getItem('tasks') ?? '[]');

function show(task) {
  const item = document.createElement('li');
  item.textContent = task;
  document.getElementById('tasks').append(item);
}

document.getElementById('adding').addEventListener('submit', (event) => {
  event.preventDefault();
  if (field.value.trim() === '') return;
  tasks.push(field.value);
  localStorage.setItem('tasks', JSON.stringify(tasks));
  show(field.value);
  field.value = '';
});

tasks.forEach(show);
