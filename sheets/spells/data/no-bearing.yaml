# Spells that change nothing in a fight with no map: they move, sense, talk or build, or take too long to cast.
no_bearing: [
  Alarm, Alter Self, Animal Friendship, Animal Messenger, Arcane Eye, Arcane Lock, Arcanist's Magic Aura,
  Astral Projection, Augury, Awaken, Clairvoyance, Clone, Commune, Commune with Nature, Comprehend Languages,
  Contact Other Plane, Continual Flame, Control Flames, Control Weather, Create Food and Water,
  Create or Destroy Water, Creation, Dancing Lights, Darkvision, Daylight, Demiplane, Detect Evil and Good,
  Detect Magic, Detect Poison and Disease, Detect Thoughts, Dimension Door, Disguise Self, Divination, Dream,
  Druidcraft, Elementalism, Enhance Ability, Enthrall, Etherealness, Expeditious Retreat, Fabricate, Feather Fall,
  Find Familiar, Find the Path, Find Traps, Floating Disk, Fly, Forbiddance, Friends, Gaseous Form, Geas,
  Gentle Repose, Glibness, Guards and Wards, Guidance, Hallow, Hallucinatory Terrain, Identify, Illusory Script,
  Instant Summons, Jump, Knock, Legend Lore, Levitate, Light, Locate Animals or Plants, Locate Creature,
  Locate Object, Longstrider, Mage Hand, Magic Mouth, Magnificent Mansion, Major Image, Meld into Stone, Mending,
  Message, Minor Illusion, Mirage Arcane, Misty Step, Modify Memory, Mold Earth, Move Earth, Nondetection,
  Pass without Trace, Passwall, Phantom Steed, Planar Ally, Planar Binding, Plane Shift, Plant Growth,
  Prestidigitation, Private Sanctum, Programmed Illusion, Project Image, Purify Food and Drink, Raise Dead,
  Reincarnate, Remove Curse, Resurrection, Rope Trick, Scrying, Secret Chest, See Invisibility, Seeming, Sending,
  Sequester, Shape Water, Silent Image, Speak with Animals, Speak with Dead, Speak with Plants, Spider Climb,
  Stone Shape, Telepathic Bond, Teleport, Teleportation Circle, Thaumaturgy, Tiny Hut, Tongues, Transport via Plants,
  Tree Stride, True Resurrection, True Seeing, Unseen Servant, Water Breathing, Water Walk, Wind Walk, Word of Recall,
  Zone of Truth
]
