import { test } from 'vitest';
import { ALL, expectReading } from '../testing/reading';

test.each([
  [
    'planck: definitions, bodies and setters',
    `const SMALL = 1, BIG = -1;
     const WEDGE = 0x0002, TILE = 0x0004;
     const wedgeFD = { density: 1.0 };
     wedgeFD.filterGroupIndex = SMALL;
     wedgeFD.filterCategoryBits = WEDGE;
     const chip = world.createBody({ type: 'dynamic' });
     chip.createFixture(new planck.Polygon(points), wedgeFD);
     wedgeFD.filterGroupIndex = BIG;
     world.createBody().createFixture(shape, wedgeFD);
     const lid = body.createFixture({ shape, filterCategoryBits: TILE });
     lid.setFilterMaskBits(lid.getFilterMaskBits() & ~WEDGE);
     const jar = body.createFixture({ shape, filterCategoryBits: TILE, filterGroupIndex: 4 });
     jar.setFilterData({ groupIndex: 0, categoryBits: WEDGE, maskBits: TILE });`,
    {
      bits: { WEDGE: 1, TILE: 2 },
      filters: { wedgeFD: [2, 0xffff, -1], chip: [2, 0xffff, 1], lid: [4, 0xfffd], jar: [2, 4] },
    },
  ],
  [
    'planck: a definition that changes for only some of its bodies',
    `const fd = { filterCategoryBits: 1, filterMaskBits: 0xffff & ~2 };
     for (let i = 0; i < N; ++i) {
       const link = world.createBody();
       if (i === N - 1) fd.filterCategoryBits = 2;
       link.createFixture(shape, fd);
     }
     const hubDef = { filterGroupIndex: -1 };
     const body1 = world.createBody();
     body1.createFixture(shape, hubDef);`,
    {
      filters: { link: [1, 0xfffd], hubDef: [1, 0xffff, -1] },
      warns: [/^link \(line 4\) is changed/],
    },
  ],
  [
    'Box2D 3: one definition for several shapes, in a C++ class',
    `class Teams : public Sample {
     public:
       enum Bits { FLOOR = 0x00000001, HOME = 0x00000002, AWAY = 0x00000004, EVERYONE = ( ~0u ) };
       explicit Teams( Context* context ) : Sample( context ) {
         {
           b2BodyId floorId = b2CreateBody( m_worldId, &bodyDef );
           b2ShapeDef shapeDef = b2DefaultShapeDef();
           shapeDef.filter.categoryBits = FLOOR;
           shapeDef.filter.maskBits = EVERYONE;
           b2CreateSegmentShape( floorId, &shapeDef, &segment );
         }
         b2ShapeDef shapeDef = b2DefaultShapeDef();
         shapeDef.filter.categoryBits = HOME;
         shapeDef.filter.maskBits = FLOOR;
         m_homeId = b2CreatePolygonShape( m_body1, &shapeDef, &box );
         shapeDef.filter.categoryBits = AWAY;
         m_awayId = b2CreatePolygonShape( m_body2, &shapeDef, &box );
         b2Filter filter = b2Shape_GetFilter( m_awayId );
         filter.maskBits |= HOME;
         b2Shape_SetFilter( m_awayId, filter );
       }
       b2ShapeId m_homeId, m_awayId;
     };`,
    {
      bits: { FLOOR: 0, HOME: 1, AWAY: 2 },
      filters: { floorId: [1, ALL], m_homeId: [2, 1], m_awayId: [4, 3] },
    },
  ],
  [
    'Box2D 3: every kind of initialiser, and queries',
    `typedef enum { ROCK = 1 << 0, BIRD = 1 << 1 } Kind;
     static const b2Filter rock = { ROCK, BIRD, -2 };
     b2Filter bird = { .categoryBits = BIRD, .maskBits = ~(uint64_t)BIRD };
     eggDef.filter = (b2Filter){ BIRD, B2_DEFAULT_MASK_BITS, 0 };
     b2ShapeDef nestDef = { .filter.categoryBits = ROCK, .filter.maskBits = ROCK };
     b2QueryFilter ray = b2DefaultQueryFilter();
     ray.maskBits = ROCK;
     b2QueryFilter sight{ UINT64_MAX, BIRD };
     void look(void) { b2World_CastRayClosest(id, from, to, (b2QueryFilter){ ROCK, ROCK | BIRD }); }
     b2Filter mute = { .categoryBits = ROCK };`,
    {
      bits: { ROCK: 0, BIRD: 1 },
      filters: {
        rock: [1, 2, -2],
        bird: [2, ALL - 2],
        eggDef: [2, ALL],
        nestDef: [1, 1],
        ray: [1, 1],
        sight: [ALL, 2],
        look: [1, 3],
        mute: [1, 0],
      },
      warns: [/^mute \(line 10\).*sets what is left out to 0/],
    },
  ],
  [
    'Box2D 2: sixteen bits',
    `const int16 k_twins = 1;
     const uint16 k_raftCategory = 0x0002;
     const uint16 k_buoyCategory = 0x0004;
     const uint16 k_raftMask = 0xFFFF ^ k_buoyCategory;
     void Sea::Build(b2Body* raft) {
       b2FixtureDef fd;
       fd.filter.categoryBits = k_raftCategory;
       fd.filter.maskBits = k_raftMask;
       fd.filter.groupIndex = k_twins;
       raft->CreateFixture(&fd);
       b2Filter filter = buoy->GetFilterData();
       filter.maskBits = ~k_raftCategory;
       buoy->SetFilterData(filter);
     }`,
    {
      bits: { k_raftCategory: 1, k_buoyCategory: 2 },
      filters: { raft: [2, 0xfffb, 1], buoy: [1, 0xfffd] },
    },
  ],
  [
    'C++ scoped enums and constexpr helpers',
    `namespace game {
     enum class Layer : std::uint64_t { Hero, Foe, Loot };
     template <typename T> constexpr uint64_t bit(T layer) { return 1ULL << static_cast<int>(layer); }
     }
     void setup() { heroDef.filter.categoryBits = game::bit(game::Layer::Hero);
       heroDef.filter.maskBits = game::bit(game::Layer::Loot); }`,
    { bits: { Hero: 0, Foe: 1, Loot: 2 }, filters: { heroDef: [1, 4] } },
  ],
  [
    'bits past 31',
    `#define NEAR (1ull << 3)
     #define FAR (1ull << 40)
     b2Filter scope = { NEAR, NEAR | FAR };
     b2Filter moon = { FAR, NEAR };`,
    {
      bits: { NEAR: 3 },
      filters: { scope: [8, 8] },
      warns: [/^FAR \(line 2\) is bit 40/, /^scope \(line 3\).*past 31/, /^FAR \(line 4\).*moon/],
    },
  ],
  [
    'box2d-python: a registry, with names, integers and lists',
    `from box2d.collision_filter import CollisionCategoryRegistry, CollisionFilter as CF
reg = CollisionCategoryRegistry()
WALL = reg.define("wall")
for name in ("hero", "foe", "wall"):
    reg.define(name)
hero = CF("hero", ["wall", 4], -1, reg)
foe = CF(category=reg.get("foe"), mask=CF.ALL & ~reg.parse("foe"), registry=reg)
typo = CF(category="fo", registry=reg)`,
    {
      bits: { wall: 0, hero: 1, foe: 2 },
      filters: { hero: [2, 5, -1], foe: [4, 0xfffb] },
      warns: [/^"fo" \(line 8\) is not defined in its registry/],
    },
  ],
  [
    'box2d-python: chained methods change the filter that they are called on',
    `reg = CollisionCategoryRegistry(auto_create=True)
elf = (
    CollisionFilter("elf", mask=0, registry=reg)
    .add_category("ally", "archer")
    .allow_collision_with("orc", 1)
)
elf.remove_category("archer").set_group(group=3)
elf.remove_category("orc")
orc = CollisionFilter("orc", registry=reg).allow_collision_with("elf")
mixed = orc | CollisionFilter("ally", 0, 7, reg)
print(elf & orc)
crate = world.new_body().dynamic().box(1, 1, collision_filter=CollisionFilter(4, 8)).build()`,
    {
      bits: { elf: 0, ally: 1, archer: 2, orc: 3 },
      filters: { elf: [3, 9, 3], orc: [8, 0xffff], mixed: [10, 0xffff], crate: [4, 8] },
      warns: [/^"orc" \(line 8\) is not in the category/],
    },
  ],
  [
    'box2d-python: a query has no group',
    `seer = CollisionFilter("eye", "wall", group=-1)\nray = seer.b2QueryFilter`,
    { filters: { seer: [1, 2, -1], ray: [1, 2] } },
  ],
  [
    'box2d-python: the 17th name',
    `r = CollisionCategoryRegistry()\n${Array.from({ length: 17 }, (_, i) => `r.define("n${i + 1}")`).join('\n')}`,
    { warns: [/^"n17" \(line 18\) is one name too many/] },
  ],
  [
    'Python flags, in methods',
    `class Cat(enum.IntFlag):
    """FAKE = 64"""
    LAND = auto()
    SEA = auto()
    AIR = auto()

class Duck:
    def __init__(self, world: World) -> None:
        self.filter = CollisionFilter(category=Cat.SEA.value, mask=Cat.LAND | Cat.AIR)
        self.bill = body.CreateFixture(shape=shape, categoryBits=Cat.AIR)`,
    { bits: { LAND: 0, SEA: 1, AIR: 2 }, filters: { Duck: [2, 5], bill: [4, 0xffff] } },
  ],
])('%s', (_, text, expected) => expectReading(text, expected));
