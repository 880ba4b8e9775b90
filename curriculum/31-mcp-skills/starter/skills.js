// Skills: instructions in skills/NAME/SKILL.md, which the model loads when it needs them.

// Registers the tool "skill", and returns the text to add to the system message.
function addSkills() {
  // TODO 4: list each skill's name and description, and keep its body for the tool.
  return "";
}

module.exports = { addSkills };
