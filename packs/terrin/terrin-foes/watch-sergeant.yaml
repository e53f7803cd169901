name: Watch Sergeant
type: terrinNpc
icon: guards
tint: armor
system:
  aspects:
    concept: Twenty Years on the Night Watch
    trouble: Too Old to Run
  skills:
    notice:
      rating: 3
    swashbuckle:
      rating: 2
    will:
      rating: 2
    investigate:
      rating: 1
    physique:
      rating: 1
  biography: <p>An honest officer, and so a great nuisance.</p>
items:
  - name: Heard It All Before
    type: terrinStunt
    icon: human-ear
    system:
      skill: notice
      action: defend
      description: <p>When someone offers an excuse.</p>
