// Wrong: the first to go are the system message and the task.
function fit(messages) {
  return messages.slice(1).slice(-6);
}

module.exports = { fit };
